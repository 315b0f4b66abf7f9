"""Checking, copying and comparing playbooks that people write."""
