require "loading:absent" -- error: unknown-file
