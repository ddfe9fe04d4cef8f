package load

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
)

// server is the child process, and the folder that outlives its crashes.
type server struct {
	folder    string
	process   *exec.Cmd
	questions io.WriteCloser
	answers   *json.Decoder
	port      uint16
}

// withServer runs a function with a new server, and then removes every trace of it.
func withServer(use func(*server) error) error {
	folder, err := os.MkdirTemp("", "parlor-load-")
	if err != nil {
		return err
	}
	s := &server{folder: folder}
	if err = s.start(); err == nil {
		err = use(s)
	}
	s.kill()
	return errors.Join(err, os.RemoveAll(folder))
}

// start runs this same program again, which must call ServeIfChild.
func (s *server) start() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	process := exec.Command(self)
	process.Env, process.Stderr = append(os.Environ(), folderVariable+"="+s.folder), os.Stderr
	questions, questionsErr := process.StdinPipe()
	answers, answersErr := process.StdoutPipe()
	if err := errors.Join(questionsErr, answersErr, process.Start()); err != nil {
		return err
	}
	s.process, s.questions, s.answers = process, questions, json.NewDecoder(answers)
	first, err := s.ask(question{})
	s.port = first.Port
	return err
}

func (s *server) ask(q question) (v vitals, err error) {
	if err = json.NewEncoder(s.questions).Encode(q); err == nil {
		err = s.answers.Decode(&v)
	}
	if err != nil {
		return v, fmt.Errorf("the server has stopped: %w", err)
	}
	return v, nil
}

// kill is kill -9.
func (s *server) kill() {
	if s.process != nil {
		_ = s.process.Process.Kill() // It fails only if the process has already ended.
		_ = s.process.Wait()         // It reports the kill.
		s.process = nil
	}
}

// api is the start of every URL that this package asks for.
func (s *server) api() string { return "http://" + loopback(s.port).String() + "/api/v1" }
