// The table of formats, in the order of recognition.
FORMAT(outline_format)
FORMAT(json_format)
FORMAT(text_format)
FORMAT(qa_format)
FORMAT(qa2_format)
