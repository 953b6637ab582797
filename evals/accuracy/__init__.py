"""Formulation accuracy. The suite (data and scorer), the system under test and the log are kept apart."""
