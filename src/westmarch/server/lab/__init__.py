"""The deck lab's batches, as the browser starts and follows them."""
