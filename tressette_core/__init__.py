"""Tressette for two, in pairs and *a perdere*: rules, matches, the computer and the coach.

It needs only the standard library, and has no clock. Start from docs/api.md. A module path, name
or argument order that a release has offered stays in every later one.
"""
