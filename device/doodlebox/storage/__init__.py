"""What a box keeps on its disk: the home folder, installed versions, scores and staff choices."""
