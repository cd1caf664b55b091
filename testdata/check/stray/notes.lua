return {} -- not: unused-file
