"""Vehicles that leave one depot, serve stops and come back."""
