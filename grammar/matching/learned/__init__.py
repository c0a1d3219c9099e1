"""The proposer that has learnt wording from example sentences."""
