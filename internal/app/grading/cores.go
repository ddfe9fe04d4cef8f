package grading

import (
	"context"
	"runtime"
)

type coresKey struct{}

// OnCores keeps any catching up under ctx to so many cores, where it would use them all.
func OnCores(ctx context.Context, most int) context.Context {
	return context.WithValue(ctx, coresKey{}, most)
}

func cores(ctx context.Context) int {
	if most, limited := ctx.Value(coresKey{}).(int); limited {
		return most
	}
	return runtime.GOMAXPROCS(0)
}
