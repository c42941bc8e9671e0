"""Bakes the SVG art."""
