"""Scheduling: tasks that wait for each other, and share machines and crews."""
