package luatest

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
	"strings"
)

// Failed counts the tests that failed.
func Failed(results []Result) (failed int) {
	for _, result := range results {
		if !result.OK {
			failed++
		}
	}
	return failed
}

// String returns the diagnostic, then the seed, the last messages and the map.
func (f *Failure) String() string {
	lines := []string{f.Detail}
	if f.Map != nil {
		lines = append(lines, fmt.Sprintf("  level %s, seed %d, difficulty %d, tick %d", f.Level, f.Seed, f.Difficulty, f.Tick))
	}
	if len(f.Messages) > 0 {
		lines = append(lines, "  last messages:")
	}
	for _, message := range f.Messages {
		lines = append(lines, "    "+message)
	}
	for _, row := range f.Map {
		lines = append(lines, "  "+row)
	}
	return strings.Join(lines, "\n")
}

// WriteText writes a line for each test and what it printed, what was not
// covered of each file, and the totals.
func WriteText(w io.Writer, results []Result, coverage []FileCoverage) error {
	var report strings.Builder
	for _, result := range results {
		for _, line := range result.Output {
			fmt.Fprintln(&report, line)
		}
		if result.OK {
			fmt.Fprintf(&report, "ok    %s: %s\n", result.File, result.Name)
		} else {
			fmt.Fprintf(&report, "FAIL  %s: %s\n%s\n", result.File, result.Name, result.Failure)
		}
	}
	for _, file := range coverage {
		fmt.Fprint(&report, file)
	}
	fmt.Fprintf(&report, "%d passed, %d failed\n", len(results)-Failed(results), Failed(results))
	_, err := io.WriteString(w, report.String())
	return err
}

// WriteJSON writes one object with the totals and the results.
func WriteJSON(w io.Writer, results []Result, coverage []FileCoverage) error {
	return json.NewEncoder(w).Encode(struct {
		Passed   int            `json:"passed"`
		Failed   int            `json:"failed"`
		Tests    []Result       `json:"tests"`
		Coverage []FileCoverage `json:"coverage,omitempty"`
	}{len(results) - Failed(results), Failed(results), append([]Result{}, results...), coverage})
}

type junitCounts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"` // the schema needs it; here every fault is a failure
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitCounts
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Seconds string        `xml:"time,attr"`
	Failure *junitFailure `xml:"failure"`
	Output  string        `xml:"system-out,omitempty"`
}

type junitFailure struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// JUnit returns the results as JUnit XML, with a suite for each file. It keeps to
// Jenkins's junit-10.xsd, which gives a case no file or line, and a time three decimals.
func JUnit(results []Result) ([]byte, error) {
	report := struct {
		XMLName xml.Name `xml:"testsuites"`
		junitCounts
		Suites []*junitSuite `xml:"testsuite"`
	}{junitCounts: junitCounts{Tests: len(results), Failures: Failed(results)}}
	var suite *junitSuite
	for _, result := range results {
		if suite == nil || suite.Name != result.File {
			suite = &junitSuite{Name: result.File}
			report.Suites = append(report.Suites, suite)
		}
		c := junitCase{
			Name: result.Name, Class: result.File, Seconds: fmt.Sprintf("%.3f", result.Seconds),
			Output: strings.Join(result.Output, "\n"),
		}
		suite.Tests++
		if !result.OK {
			suite.Failures++
			c.Failure = &junitFailure{result.Failure.Message, result.Failure.String()}
		}
		suite.Cases = append(suite.Cases, c)
	}
	data, err := xml.MarshalIndent(report, "", "  ")
	return []byte(xml.Header + string(data) + "\n"), err
}
