"""Homebrew playbooks: who may use them, publishing them, and their files."""
