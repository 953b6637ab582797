"""What the classes with discrete decisions share: running CP-SAT, and most of the Analyzer's hooks."""
