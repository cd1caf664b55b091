-- It is built although the files beside it do not load.
register_level "unharmed" { name = "A", Create = function () end } -- error: unfilled
