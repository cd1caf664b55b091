register_level "annex" { name = "Annex", Create = function () end } -- not: unused-file
