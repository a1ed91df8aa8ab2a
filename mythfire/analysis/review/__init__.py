"""A battle looked back on: the chance to win as it went, what moved it, and what would have been better.

Every chance here is West's, from 0 to 1, unless a side is named. docs/review.md tells how the parts fit together.
"""
