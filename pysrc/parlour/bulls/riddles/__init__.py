"""Setting a riddle, which is solving in reverse: from a code to clues that only it fits.

`setter` finds the clues, `levels` grades them by their proof, and `wording` puts them in sentences.
`making` makes a batch, `mending` settles someone's own riddle, and `attempts` helps its solver.
"""
