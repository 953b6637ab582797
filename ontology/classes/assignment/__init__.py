"""Items that each go on one place: flights on gates, cars in bays, jobs to people."""
