register_level "cellar" { name = "Cellar", Create = function () end } -- warning: unused-file
