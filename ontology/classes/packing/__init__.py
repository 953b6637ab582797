"""Items that go into bins, trucks or lengths of stock."""
