"""The conversation: graph, Formulator, Analyzer, models, stored conversations and terminal."""
