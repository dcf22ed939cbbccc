"""The corpora: what they are, and fetching them. The data itself never enters the repository."""
