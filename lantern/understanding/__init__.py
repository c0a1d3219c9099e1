"""From proposals to one decision."""
