"""Small .tflite files, right in structure and meaningless in content."""

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema


def tensor(*shape, type="INT8", scales=1, data=None, dynamic=False, name=None):
    steps = schema.QuantizationParametersT(scale=[0.1] * scales, zeroPoint=[0] * scales)
    made = schema.TensorT(shape=shape, type=getattr(schema.TensorType, type), name=name)
    made.quantization = steps if scales else None
    made.shapeSignature = [-1, *shape[1:]] if dynamic else None
    made.data = data
    return made


def weights(*shape, scales=1):
    return tensor(*shape, scales=scales, data=np.zeros(shape, np.int8))


def integers(*values):
    return tensor(len(values), type="INT32", scales=0, data=np.array(values, np.int32))


def operator(name, inputs, outputs, version=1, options=None):
    return name, inputs, outputs, version, options


def model(*operators):
    tensors, buffers, codes, steps = [], [schema.BufferT()], [], []

    def index(item):
        if item not in tensors:
            item.name = item.name or f"t{len(tensors)}"
            tensors.append(item)
            if item.data is not None:
                item.buffer = len(buffers)
                buffers.append(schema.BufferT(data=np.frombuffer(item.data.tobytes(), np.uint8)))
        return tensors.index(item)

    for name, inputs, outputs, version, options in operators:
        number = getattr(schema.BuiltinOperator, name, schema.BuiltinOperator.CUSTOM)
        custom = None if name.isupper() else name
        codes.append(schema.OperatorCodeT(builtinCode=number, version=version, customCode=custom))
        step = schema.OperatorT(opcodeIndex=len(steps), builtinOptions=options)
        step.inputs, step.outputs = list(map(index, inputs)), list(map(index, outputs))
        if options:
            step.builtinOptionsType = getattr(schema.BuiltinOptions, type(options).__name__[:-1])
        steps.append(step)
    graph = schema.SubGraphT(
        tensors=tensors, operators=steps, inputs=steps[0].inputs[:1], outputs=steps[-1].outputs
    )
    whole = schema.ModelT(version=3, operatorCodes=codes, subgraphs=[graph], buffers=buffers)
    builder = flatbuffers.Builder()
    builder.Finish(whole.Pack(builder), file_identifier=b"TFL3")
    return bytes(builder.Output())
