module example

go 1.26.0

require github.com/parlor/parlor v0.0.0

replace github.com/parlor/parlor => ..
