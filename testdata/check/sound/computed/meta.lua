meta = { id = "computed" }
