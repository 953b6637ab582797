"""Models of any shape, written as named lines of algebra."""
