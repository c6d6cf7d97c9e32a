"""Where circuits run, and at what cost."""
