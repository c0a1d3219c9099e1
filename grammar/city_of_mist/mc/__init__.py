"""The MC's Dangers, case and moves."""
