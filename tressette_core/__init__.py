"""Tressette for two, in pairs and *a perdere*, and Marafone: rules, the computer and the coach.

It needs only the standard library, and has no clock. Start from docs/api.md, which lists the names
that later releases keep.
"""
