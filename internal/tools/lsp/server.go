// Package lsp is a language server for scripts. Its findings are those of package check, and its
// names those of the API's declarations. It writes no file.
package lsp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"sync"

	"github.com/sourcegraph/jsonrpc2"
	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"drl/api"
)

// Options are what the server needs of its surroundings.
type Options struct {
	Version string
	// Unpack, if set, returns the path of a copy of a stock file, for an editor to open.
	Unpack func(api.File) (string, error)
}

type server struct {
	Options
	ctx     context.Context
	conn    *jsonrpc2.Conn
	handler protocol.Handler
	working sync.WaitGroup

	// lock is held while a message is handled, and while a check hands over its findings.
	lock               sync.Mutex
	snippets, shutDown bool
	buffers            map[string]*buffer  // by path
	projects           map[string]*project // by the path that drl check would be given
}

// ErrNoShutdown is the error of a client that leaves without asking the server to shut down.
var ErrNoShutdown = errors.New("the editor has gone without a shutdown")

// Serve speaks the Language Server Protocol until the client leaves.
func Serve(ctx context.Context, stream io.ReadWriteCloser, options Options) error {
	ctx, cancel := context.WithCancel(ctx)
	s := &server{Options: options, ctx: ctx, buffers: map[string]*buffer{}, projects: map[string]*project{}}
	s.handler = protocol.Handler{
		Initialize:  s.initialize,
		Initialized: func(*glsp.Context, *protocol.InitializedParams) error { return nil },
		Shutdown: func(*glsp.Context) error {
			s.shutDown = true
			return nil
		},
		TextDocumentDidOpen: s.didOpen, TextDocumentDidChange: s.didChange, TextDocumentDidSave: s.didSave, TextDocumentDidClose: s.didClose,
		TextDocumentCompletion: s.complete, TextDocumentHover: s.hover, TextDocumentDefinition: s.define, TextDocumentCodeAction: s.fixes,
	}
	s.lock.Lock()
	s.conn = jsonrpc2.NewConn(ctx, jsonrpc2.NewBufferedStream(stream, jsonrpc2.VSCodeObjectCodec{}),
		jsonrpc2.HandlerWithError(s.handle).SuppressErrClosed())
	s.lock.Unlock()
	<-s.conn.DisconnectNotify()
	s.lock.Lock()
	cancel()
	shutDown := s.shutDown
	s.lock.Unlock()
	if s.working.Wait(); !shutDown {
		return ErrNoShutdown
	}
	return nil
}

func (s *server) handle(_ context.Context, conn *jsonrpc2.Conn, request *jsonrpc2.Request) (result any, err error) {
	s.lock.Lock()
	defer s.lock.Unlock()
	defer survive(&err)
	if request.Method == protocol.MethodExit {
		return nil, conn.Close()
	}
	call := &glsp.Context{Method: request.Method}
	if request.Params != nil {
		call.Params = *request.Params
	}
	result, known, readable, err := s.handler.Handle(call)
	switch {
	case request.Notif && !known:
		return nil, nil
	case !known:
		return nil, &jsonrpc2.Error{Code: jsonrpc2.CodeMethodNotFound, Message: "drl has no " + request.Method}
	case !readable:
		return nil, &jsonrpc2.Error{Code: jsonrpc2.CodeInvalidParams, Message: fmt.Sprint(err)}
	}
	return result, err
}

// survive turns a panic into an error, so that a bug of ours costs an author one answer and not the server. It must be deferred.
func survive(err *error) {
	if crash := recover(); crash != nil {
		*err = fmt.Errorf("this is a bug in drl: %v\n%s", crash, debug.Stack())
	}
}

func (s *server) initialize(_ *glsp.Context, params *protocol.InitializeParams) (any, error) {
	if text := params.Capabilities.TextDocument; text != nil && text.Completion != nil && text.Completion.CompletionItem != nil {
		s.snippets = text.Completion.CompletionItem.SnippetSupport != nil && *text.Completion.CompletionItem.SnippetSupport
	}
	offered := s.handler.CreateServerCapabilities()
	offered.TextDocumentSync = protocol.TextDocumentSyncOptions{OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindFull), Save: true}
	offered.CompletionProvider.TriggerCharacters = []string{".", ":", `"`, "'"}
	return protocol.InitializeResult{Capabilities: offered, ServerInfo: &protocol.InitializeResultServerInfo{Name: "drl", Version: &s.Version}}, nil
}

// notify drops the error, which only says that the client has gone.
func (s *server) notify(method string, params any) { _ = s.conn.Notify(s.ctx, method, params) }
