"""The running program: start-up, the loop, and its faults."""
