"""A domain's evaluation cases: scripted conversations, and what each must end in."""
