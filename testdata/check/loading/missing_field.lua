register_level "nameless" { Create = function () end } -- error: missing-field
