"""Linear and mixed-integer models, written as named lines of algebra."""
