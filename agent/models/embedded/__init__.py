"""A language model on the CPU: downloaded, prepared once for ONNX Runtime, decoded under a grammar."""
