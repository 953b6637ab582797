"""Accuracy suites and solver benchmarks."""
