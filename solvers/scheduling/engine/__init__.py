"""The searches, on whole numbers and arrays. Importing any module here loads numba."""
