"""Worksheets that differ in their data, and one key to them all."""
