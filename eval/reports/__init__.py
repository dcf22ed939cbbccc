"""Tables and plots made from the runs' records, with the papers' figures beside ours."""
