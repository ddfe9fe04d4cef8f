package web

// TablesInMemory counts the tables that have not gone idle. No route tells it.
func (s *Server) TablesInMemory() int { return s.tables.Count() }
