"""One small model interface, with an endpoint and an embedded model behind it."""
