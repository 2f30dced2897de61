// What expat's own configure would find.
#define BYTEORDER 1234
#define XML_POOR_ENTROPY 1
#define XML_GE 1
#define XML_CONTEXT_BYTES 1024
