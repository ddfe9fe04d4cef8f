package promise

import (
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "record what is new")

const root = "../.."

func goTool(t *testing.T, folder string, args ...string) string {
	t.Helper()
	var complaint strings.Builder
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stderr, cmd.Env = folder, &complaint, append(os.Environ(), "GOPROXY=off", "GOWORK=off")
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", args[0], err, &complaint)
	}
	return string(out)
}

// publicPackages lists their paths. It reads their folders, so that go test does not cache a result past a change in one.
func publicPackages(t *testing.T) (paths []string) {
	for line := range strings.Lines(goTool(t, root, "list", "-e", "-find", "-f", `{{if ne .Name "main"}}{{.ImportPath}} {{.Dir}}{{end}}`, "./...")) {
		if path, folder, ok := strings.Cut(strings.TrimSpace(line), " "); ok && !isInternal(path) {
			if _, err := os.ReadDir(folder); err != nil {
				t.Fatal(err)
			}
			paths = append(paths, path)
		}
	}
	return paths
}

func isInternal(path string) bool { return strings.Contains(path+"/", "/internal/") }

func TestPromisedLibrary(t *testing.T) {
	paths, compiled := publicPackages(t), map[string]string{}
	for line := range strings.Lines(goTool(t, root, append([]string{"list", "-export", "-f", "{{.ImportPath}} {{.Export}}"}, paths...)...)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		compiled[path] = file
	}
	packages := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) })
	var facts []string
	for _, path := range paths {
		pkg, err := packages.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		s := surface{t: t, pkg: pkg}
		for _, name := range pkg.Scope().Names() {
			s.declare(pkg.Scope().Lookup(name))
		}
		facts = append(facts, s.facts...)
	}
	if err := Keep("testdata/promised.txt", facts, *update); err != nil {
		t.Error(err)
	}
}

func TestAnOutsideModuleRunsWithNoOtherDependency(t *testing.T) {
	folder := filepath.Join(root, "example")
	source, _ := os.ReadFile(filepath.Join(folder, "main.go"))
	for _, path := range publicPackages(t) {
		if !strings.Contains(string(source), `"`+path+`"`) {
			t.Errorf("the example does not import %s", path)
		}
	}
	want, _ := os.ReadFile(filepath.Join(folder, "output.txt"))
	// The example has no go.sum, so it could not build with any other module.
	if got := goTool(t, folder, "run", "."); got != strings.ReplaceAll(string(want), "\r", "") {
		t.Errorf("the example printed\n%s\nand not\n%s", got, want)
	}
}

// surface lists what a package exports, leaving out what may change freely, such as the names of parameters.
type surface struct {
	t     *testing.T
	pkg   *types.Package
	facts []string
}

func (s *surface) add(format string, args ...any) {
	_, below, _ := strings.Cut(s.pkg.Path(), "/parlor")
	s.facts = append(s.facts, "parlor"+below+": "+strings.TrimSpace(fmt.Sprintf(format, args...)))
}

func (s *surface) declare(object types.Object) {
	if !object.Exported() {
		return
	}
	switch name := object.Name(); object := object.(type) {
	case *types.Const:
		s.add("const %s %s = %s", name, s.name(object.Type()), object.Val().ExactString())
	case *types.Var:
		s.add("var %s %s", name, s.name(object.Type()))
	case *types.Func:
		s.add("func %s%s", name, s.signature(object.Signature()))
	case *types.TypeName:
		s.declareType(name, object.Type())
	}
}

func (s *surface) declareType(name string, declared types.Type) {
	if fields, ok := declared.Underlying().(*types.Struct); ok {
		s.add("type %s struct", name)
		opaque := false
		for i := range fields.NumFields() {
			if field := fields.Field(i); field.Embedded() {
				s.add("type %s embeds %s", name, s.name(field.Type()))
			} else if field.Exported() {
				s.add("type %s field %s %s %s", name, field.Name(), s.name(field.Type()), fields.Tag(i))
			} else {
				opaque = true
			}
		}
		if types.Comparable(declared) && !opaque {
			s.add("type %s is comparable", name)
		}
	} else {
		s.add("type %s %s", name, s.name(declared.Underlying()))
	}
	for method := range types.Unalias(s.nameable(declared)).(*types.Named).Methods() {
		if method.Exported() {
			s.add("type %s method (%s) %s%s", name, s.name(method.Signature().Recv().Type()), method.Name(), s.signature(method.Signature()))
		}
	}
}

func (s *surface) signature(f *types.Signature) string {
	list := func(tuple *types.Tuple) (names []string) {
		for v := range tuple.Variables() {
			names = append(names, s.name(v.Type()))
		}
		return names
	}
	params := list(f.Params())
	if last := len(params) - 1; f.Variadic() {
		params[last] = "..." + strings.TrimPrefix(params[last], "[]")
	}
	return "(" + strings.Join(params, ", ") + ") " + strings.Join(list(f.Results()), ", ")
}

func (s *surface) name(t types.Type) string {
	return types.TypeString(s.nameable(t), func(pkg *types.Package) string {
		if pkg == s.pkg {
			return ""
		}
		return pkg.Name()
	})
}

// nameable fails the test if an outsider could not write the type.
func (s *surface) nameable(t types.Type) types.Type {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		if object := t.Obj(); object.Pkg() != nil && (!object.Exported() || isInternal(object.Pkg().Path())) {
			s.t.Errorf("%s exposes %s, which an outsider cannot name", s.pkg.Path(), t)
		}
		for argument := range t.TypeArgs().Types() {
			s.nameable(argument)
		}
	case *types.Signature:
		s.signature(t)
	case *types.Map:
		s.nameable(t.Key())
		s.nameable(t.Elem())
	case interface{ Elem() types.Type }:
		s.nameable(t.Elem())
	}
	return t
}
