"""The computer: one seat's View goes in, one move comes out."""
