"""Setting a riddle, which is solving in reverse: from a code to clues that only it fits.

making.py checks a request and makes its batch. setter.py finds the clues, levels.py grades them by
their proof, and wording.py puts them in sentences. mending.py makes someone's own riddle fair, and
attempts.py helps a visitor to solve one.
"""
