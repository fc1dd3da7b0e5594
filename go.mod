module example.com/ridgewalk

go 1.24
