"""The window, its loop, the stack of screens, and the ways between them."""
