"""Race Across Harad."""
