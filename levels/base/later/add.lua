-- As a register_ function, but an entry that a script has made stays.
return function ( registry, register )
	return function ( id )
		return function ( fields )
			if not registry[id] then register( id, fields ) end
		end
	end
end
